"""Install handfoot as users do, outside the checkout, and run the demo to its medal report."""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from pypdf import PdfReader

from tests.server import CHECKOUT, Browser, Server


def install(source: str, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    pip = [folder / "bin/pip", "install", "-qq", "--disable-pip-version-check", source]
    subprocess.run(pip, check=True)
    return folder / "bin/handfoot"


def open_with_assets(browser: Browser, address: str) -> None:
    """The page, and every stylesheet, script, picture and font that it names."""
    response = browser.get(address, timeout=60)
    assert response.status_code == 200, f"{address} answered {response.status_code}"
    if "html" in response.headers["Content-Type"]:
        tags = BeautifulSoup(response.text, "html.parser").select("link[href], [src]")
        named = [tag.get("href") or tag["src"] for tag in tags]
        assert any("handfoot.css" in name for name in named), f"{address} has no styles"
    else:
        is_css = "css" in response.headers["Content-Type"]
        named = re.findall(r'url\("([^"]+)"\)', response.text) if is_css else []
    for name in named:
        if not name.startswith("data:"):
            open_with_assets(browser, urljoin(address, name))


def fetch_pdf(browser: Browser, address: str) -> PdfReader:
    deadline = time.monotonic() + 120
    while (response := browser.get(address, timeout=60)).status_code == 202:
        assert time.monotonic() < deadline, f"{address} was never made"
        time.sleep(0.5)
    return PdfReader(io.BytesIO(response.content))


def run_the_demo(program: Path) -> None:
    with Server("--demo", program=[str(program)]) as server:
        browser, event = server.sign_in(), f"{server.url}/e/demo"
        for page in ("run/", "run/sheets/1/1/", "standings/", "rules/", "tv/"):
            open_with_assets(browser, f"{event}/{page}")
        picture = CHECKOUT / "fixtures/demo-pictures/table-10.jpg"
        (read,) = json.loads(server.command("read_sheets", "demo", picture, "--json"))["sheets"]
        assert read["table"] == 10 and any(box["value"] for box in read["boxes"])
        for _game in ("finish the third", "play the fourth"):
            assert browser.submit(f"{event}/run/practice/sheets/").status_code == 302
        assert browser.submit(f"{event}/run/medals/finalise/").status_code == 302
        standings = json.loads(server.command("standings", "demo", "--json"))
        assert standings["final"] and len(standings["standings"]) == 24
        winners = standings["standings"][0]["players"]
        for kind in ("medals", "certificates"):
            pdf = fetch_pdf(browser, f"{event}/run/print/{kind}.pdf")
            text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
            assert all(name in text for name in winners), f"{winners} are not in the {kind}"
            fonts = [font.get_object() for font in pdf.pages[0]["/Resources"]["/Font"].values()]
            assert any("Paper-Display" in font["/BaseFont"] for font in fonts), "not our fonts"
        server.command("create_event", "club", "--rules", "six-deck")
        print(f"{server.command('--version').strip()}: gold to {' and '.join(winners)}")


def main() -> None:
    os.environ.pop("PYTHONPATH", None)  # nothing may be found in the checkout
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.chdir(scratch)
        build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, CHECKOUT]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        (wheel,) = scratch.glob("*.whl")
        for way, source in {"wheel": str(wheel), "git": f"git+{CHECKOUT.as_uri()}"}.items():
            print(f"From {way}: ", end="", flush=True)
            run_the_demo(install(source, scratch / way))
        print("From ./start: ", end="", flush=True)
        run_the_demo(CHECKOUT / "start")


if __name__ == "__main__":
    main()
