"""The site has every PDF that a page can link to. Nothing is built here."""

import re

from fantan_edu.printing.catalogue import everything
from fantan_edu.printing.typeset import PAPERS
from fantan_edu.web.handlers.files import PRINT_ROUTE
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.venue import Venue
from fantan_edu.web.site.menu import menu_page
from fantan_edu.web.site.pdfs import pdf_jobs

OFFERED = {"observation": [""], "lesson": ["", "es/"]}


def test_every_address_that_the_guide_can_link_to_is_on_the_site_and_the_server():
    pages = [
        make().decode()
        for path, make in guide_pages(Venue()).items()
        if path.startswith(("units/", "plans/"))
    ]
    names = set(re.findall(r'data-pdf="([^"]+)"', "".join(pages)))
    assert {name.partition("-")[0] for name in names} == {
        *("week", "period", "sheet", "check", "observation", "lesson")
    }
    addresses = {
        f"print/{paper}/{folder}{name}.pdf"
        for name in names
        for paper in PAPERS
        for folder in OFFERED.get(name.partition("-")[0], ["", "es/", "en-es/"])
    }
    assert addresses - set(pdf_jobs(everything())) == set()
    assert all(re.fullmatch(PRINT_ROUTE[0], address) for address in addresses)


def test_the_table_for_teachers_is_short_and_all_its_links_lead_somewhere():
    page = menu_page({"app": "app"}, everything())
    links = set(re.findall(r'href="(print/[^"]+)"', page))
    assert {"print/letter/starter-pack.pdf", "print/a4/es/rule-cards.pdf"} <= links
    assert links <= set(pdf_jobs(everything()))
    assert len({link.rpartition("/")[2] for link in links}) <= 35
