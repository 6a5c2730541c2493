"""Chromium without a window, and without its own calls home."""

import os
import shutil

from selenium import webdriver

_FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking "
    "disable-component-update disable-sync hide-scrollbars"
)


def _installed(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise RuntimeError(f"{names[0]} is not on PATH: apt-get install chromium chromium-driver")


def chromium(width=1440, height=1000):
    options = webdriver.ChromeOptions()
    options.binary_location = _installed("chromium", "chromium-browser", "google-chrome")
    for flag in (*_FLAGS.split(), f"window-size={width},{height}"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:  # it refuses to start otherwise
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(options, webdriver.ChromeService(_installed("chromedriver")))
