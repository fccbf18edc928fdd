#!/usr/bin/env python3
"""Django's commands, for development. Data goes in .data beside this file."""

import os
import sys
from pathlib import Path

import django
from django.core.management import call_command, execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partygames.settings")
    os.environ.setdefault("PARTYGAMES_DATA_DIR", str(Path(__file__).resolve().parent / ".data"))
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("PARTYGAMES_DEBUG", "1")
        django.setup()
        call_command("migrate", verbosity=0)
    execute_from_command_line(sys.argv)


if __name__ == "__main__":
    main()
