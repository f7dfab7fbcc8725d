"""One small interface to two browsers. Playwright drives only its own build of Firefox."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from support import require, tool


def _found(*names):
    return require(next(filter(None, map(shutil.which, names)), None), names[0])


@contextmanager
def launch_chromium():
    path = _found("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


class Chromium:
    @classmethod
    @contextmanager
    def launch(cls):
        with launch_chromium() as browser:
            yield cls(browser.new_page())

    def __init__(self, page):
        self._page = page
        self.js, self.press, self.back = page.evaluate, page.keyboard.press, page.go_back

    def open(self, path, width, height):
        self._page.set_viewport_size({"width": width, "height": height})
        self._page.goto(path.as_uri())

    def click(self, selector, times=1):
        self._page.locator(selector).first.click(click_count=times, delay=30)


class Firefox:
    @classmethod
    @contextmanager
    def launch(cls):
        options = webdriver.FirefoxOptions()
        options.binary_location = _found("firefox-esr", "firefox")
        options.add_argument("-headless")
        options.enable_bidi = True
        with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
            yield cls(driver)

    def __init__(self, driver):
        self._driver = driver
        self.back, self.visit = driver.back, driver.get

    def open(self, path, width, height):
        size = {"width": width, "height": height}
        tab = self._driver.current_window_handle
        self._driver.browsing_context.set_viewport(context=tab, viewport=size)
        self._driver.get(path.as_uri())

    def js(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, selector, times=1):
        element = self._driver.find_element("css selector", selector)
        if times == 1:
            element.click()
            return
        self._driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", element)
        ActionChains(self._driver, duration=0).double_click(element).perform()

    def press(self, keys):
        names = {"ArrowRight": Keys.RIGHT, "Control": Keys.CONTROL, "v": "v"}
        *held, last = (names.get(key) or getattr(Keys, key.upper()) for key in keys.split("+"))
        actions = ActionChains(self._driver)
        for key in held:
            actions.key_down(key)
        actions.send_keys(last)
        for key in held:
            actions.key_up(key)
        actions.perform()
