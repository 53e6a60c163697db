"""Working the report's page in a browser, wherever it is shown."""

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


class Report:
    """Each step waits for Python's answer. In a notebook, `frame` is the one that holds it."""

    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page.main_frame
        self.body = self.frame.locator("#report-body")
        self._wait()

    @property
    def names(self):
        return self.frame.locator("#report-who option").all_text_contents()[1:]

    def choose(self, control, label):
        self.frame.locator(f"#report-{control}").select_option(label=label)
        self._wait()

    def press(self, words):
        self.frame.locator("#report").get_by_role("button", name=words).first.click()
        self._wait()

    def drop(self, name, text):
        self.frame.evaluate(DROP, [name, text])
        self._wait()

    def open_changes(self):
        if self.frame.locator("#report-changes:not([open])").count():
            self.frame.locator("#report-changes summary").click()

    def rename(self, name):
        self.open_changes()
        self.frame.locator("#report-name").fill(name)
        self.press("Rename")

    def delete_child(self, name):
        self.choose("who", name)
        self.open_changes()
        self.press("Delete this child")
        self.press("Yes, delete")

    def _wait(self):
        self.frame.locator('#report-body[aria-busy="false"]').wait_for(state="attached")
