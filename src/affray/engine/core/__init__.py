"""The rules that everything else rests on: space, saves, modifiers, morale and surprise."""
