from events.printing.lettering import SIZES, fit


def test_a_name_shrinks_as_it_grows_and_then_wraps():
    sizes = [fit("Ann Lee " * times, "display", 216, 25, 56)[1] for times in (1, 4, 10)]
    assert sizes == [56, 36, 28]


def test_a_name_that_the_display_face_cannot_spell_is_set_wholly_in_another():
    assert fit("Дмитрий", "display", 216, 25, 56) == ("display", 56)
    assert fit("Ωραία Anna", "display", 216, 25, 56) == ("bold", 56)


def test_every_size_has_its_class(settings):
    css = (settings.ASSETS_DIR / "static/css/printing/documents/base.css").read_text(
        encoding="utf-8"
    )
    assert [size for size in SIZES if f".pt-{size} {{ font-size: {size}pt; }}" not in css] == []
