# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints how many cases of a JUnit report passed, failed and were skipped."""

import sys
from collections import Counter
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    tags = {child.tag for child in case}
    if tags & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in tags else "passed"


def main(report: str) -> None:
    try:
        cases = ElementTree.parse(report).iter("testcase")
    except (OSError, ElementTree.ParseError) as error:
        sys.exit(f"cannot read the test report {report}: {error}")
    # pytest lists a case twice if its clean-up fails too.
    outcomes = {(case.get("classname"), case.get("name")): outcome(case) for case in cases}
    counts = Counter(outcomes.values())
    print(counts["passed"], counts["failed"], counts["skipped"])


if __name__ == "__main__":
    main(*sys.argv[1:])
