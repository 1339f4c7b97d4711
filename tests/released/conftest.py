from tests.browser.conftest import base_url, browser_type_launch_args, new_player  # noqa: F401
