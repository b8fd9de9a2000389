"""A test is a sentence in and the corrected sentence out."""

from wordfit.checker.writing import applied


def corrected(checker, text):
    return applied(text, [edit for finding in checker.check(text) for edit in finding.suggestions[0].edits])


def advice(findings):
    return [(f.word.lower(), f.confidence, [fix.text.lower() for fix in f.suggestions]) for f in findings]
