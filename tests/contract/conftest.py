from tests.ui.conftest import lab, private_folders

__all__ = ["lab", "private_folders"]
