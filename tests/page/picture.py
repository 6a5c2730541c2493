"""Draws the top of the page that the cookbook's comparison of scheduler strategies makes.

python -m tests.page.picture FILE.png
"""

import base64
import sys
import tempfile
from pathlib import Path

from tests.page.browser import chromium
from tests.support.strategies import compare

WIDTH = 1280


def photographed(page):
    with chromium(WIDTH) as browser:
        browser.get(page.as_uri())
        height = browser.find_element("id", "resources").rect["y"] - 4
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": height, "scale": 1}
        options = {"clip": clip, "captureBeyondViewport": True}
        return base64.b64decode(browser.execute_cdp_cmd("Page.captureScreenshot", options)["data"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch))
        Path(sys.argv[1]).write_bytes(photographed(Path(scratch, "packing.html")))
