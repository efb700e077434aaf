"""A fight's events in words."""

from affray.report.narration.cast import Cast
from affray.report.narration.conditions import condition_words
from affray.report.narration.lines import Line, Passage
from affray.report.narration.questions import Question, option_label, question
from affray.report.narration.story import Story, story
from affray.report.narration.telling import narrate
from affray.report.narration.text import as_text

__all__ = [
    "Cast",
    "Line",
    "Passage",
    "Question",
    "Story",
    "as_text",
    "condition_words",
    "narrate",
    "option_label",
    "question",
    "story",
]
