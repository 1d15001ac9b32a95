import io

import pandas as pd
import pytest

from course_utils import read_table


@pytest.fixture
def read(tmp_path):
    """Read text or bytes both as a file and as an upload, which must agree."""

    def read(content, **options):
        data = content.encode() if isinstance(content, str) else content
        path = tmp_path / "table.csv"
        path.write_bytes(data)
        table = read_table(path, **options)
        upload = io.BytesIO(data)
        upload.name = path.name
        uploaded = read_table(upload, **options)
        pd.testing.assert_frame_equal(table, uploaded)
        assert table.attrs == uploaded.attrs
        assert type(table) is pd.DataFrame
        return table

    return read
