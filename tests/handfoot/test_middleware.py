import gzip

from django.templatetags.static import static

from tests.builders import text_of


def test_every_page_has_the_strict_policy_even_a_refused_one(client, db):
    for response in (client.get("/"), client.get("/nowhere/"), client.get("/", HTTP_HOST="x.org")):
        policy = response["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy


def test_a_laptop_believes_no_forwarded_address(coordinator):
    phone = {"REMOTE_ADDR": "127.0.0.2", "HTTP_X_FORWARDED_FOR": "127.0.0.1"}
    assert coordinator.get("/phones/", **phone).url.startswith("/sign-in/")


def test_too_much_is_refused_by_its_declared_length(coordinator):
    def sending(megabytes, path, kind="multipart/form-data; boundary=x"):
        declared = {"CONTENT_LENGTH": str(megabytes * 2**20), "CONTENT_TYPE": kind}
        response = coordinator.generic("POST", path, **declared)
        assert response.status_code == 413
        return text_of(response)

    assert "16 MB" in sending(17, "/new/", "application/x-www-form-urlencoded")
    assert "128 MB" in sending(129, "/new/")
    assert "256 MB" in sending(257, "/backups/restore/")
    assert "256 MB" in sending(257, "/import-event/")


def test_a_post_from_nobody_gets_the_small_limit_whatever_its_cookie(client, db):
    client.cookies["sessionid"] = "made-up-by-the-visitor"
    declared = {"CONTENT_LENGTH": str(2 * 2**20), "CONTENT_TYPE": "multipart/form-data; boundary=x"}
    response = client.generic("POST", "/backups/restore/", **declared)
    assert response.status_code == 413
    assert "1 MB can be sent while signed out" in text_of(response)


def test_assets_are_compressed_and_cached_by_their_content(client, settings):
    address, original = (
        static("js/common/page.js"),
        settings.ASSETS_DIR / "static/js/common/page.js",
    )
    packed = client.get(address, HTTP_ACCEPT_ENCODING="gzip, br")
    assert gzip.decompress(packed.content) == original.read_bytes()
    assert "javascript" in packed["Content-Type"] and "immutable" in packed["Cache-Control"]
    assert int(packed["Content-Length"]) == len(packed.content)
    assert address.partition("?v=")[2] != static("icon.svg").partition("?v=")[2]
    plain = client.head(address.partition("?")[0])
    assert "Content-Encoding" not in plain and "immutable" not in plain["Cache-Control"]


def test_a_browser_that_has_an_asset_is_not_sent_it_again(client):
    address, zipped = "/static/css/handfoot.css", {"HTTP_ACCEPT_ENCODING": "gzip"}
    held = client.get(address, **zipped)["Last-Modified"]
    again = client.get(address, HTTP_IF_MODIFIED_SINCE=held, **zipped)
    assert (again.status_code, again.content) == (304, b"")
