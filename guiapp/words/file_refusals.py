"""Why a file cannot be opened or saved."""

from guiapp.words.language import tr


def sentences() -> dict[str, str]:
    return {
        "save-disk-full": tr("“{name}” was not saved, because the disk is full."),
        "save-read-only": tr("“{name}” was not saved, because that file is read-only; choose another name."),
        "save-not-allowed": tr(
            "“{name}” was not saved, because its folder is read-only or another program has the file open."
        ),
        "save-no-folder": tr("“{name}” was not saved, because its folder does not exist."),
        "save-not-file": tr("“{name}” was not saved, because a folder or a device has that name."),
        "save-failed": tr("“{name}” was not saved: {reason}."),
        "save-too-large": tr(
            "“{name}” was not saved, because it would be too large to open again; Restart and unpinning "
            "drop the earlier versions of the data."
        ),
        "blab-absent": tr("There is no file “{name}”."),
        "blab-unreadable": tr("“{name}” cannot be read: {reason}."),
        "blab-foreign": tr("“{name}” is not a Boundary Lab experiment."),
        "blab-incomplete": tr("“{name}” is incomplete: its end is missing, as after an interrupted copy."),
        "blab-damaged": tr("“{name}” is damaged and cannot be opened."),
        "blab-newer": tr(
            "“{name}” was saved by a newer Boundary Lab (file version {version}, and this one reads up to "
            "{known}); update the program to open it."
        ),
        "blab-unknown": tr(
            "“{name}” is from a newer version of Boundary Lab: it uses “{unknown}”, which this one lacks. "
            "Update the program to open it."
        ),
        "blab-too-large": tr("“{name}” holds more data than Boundary Lab can open."),
        "script-orders": tr(
            "An Octave script would have to carry {count:,} shuffled row numbers, and the limit is "
            "{limit:,}; export a numpy script, or fewer epochs."
        ),
    }
