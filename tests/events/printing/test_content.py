from events.printing.content import design_files


def test_a_documents_key_covers_the_code_templates_and_styles_that_draw_it():
    names = {file.name for file in design_files()}
    assert {"pictures.py", "certificate.html", "medal.svg", "lists.css"} <= names
