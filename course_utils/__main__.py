"""`python -m course_utils` is the same as `course`."""

import sys

from .commands import main

sys.exit(main())
