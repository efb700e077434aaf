from affray.encounter import Encounter


def story_dialog(encounter: Encounter, kind: str) -> None:
    raise NotImplementedError
