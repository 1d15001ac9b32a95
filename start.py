# -*- coding: utf-8 -*-
"""Set up the course and open it: `python start.py`. For the other commands, add `--help`."""

# Even Python 2 must be able to read this file, to reach the message below.
import sys

if sys.version_info < (3, 11):
    sys.exit(
        "This course needs Python 3.11 or later, and this is Python {0}.{1}.\n"
        "本课程需要 Python 3.11 或更新的版本，当前版本是 Python {0}.{1}。\n"
        "https://www.python.org/downloads/".format(*sys.version_info)
    )

if __name__ == "__main__":
    from course_utils.commands.environment import set_up_and_run

    sys.exit(set_up_and_run(sys.argv[1:]))
