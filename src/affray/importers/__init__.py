"""Stat blocks, spreadsheets and other tools' files, as plain member records."""

from affray.importers.files import decode, read_file
from affray.importers.formats import import_bytes, import_file, import_text
from affray.importers.imported import Imported
from affray.importers.printing import statblock_line

__all__ = ["Imported", "decode", "import_bytes", "import_file", "import_text", "read_file", "statblock_line"]
