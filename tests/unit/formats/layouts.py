from hypothesis import strategies as st

from sweeper.core.grid import Grid
from sweeper.core.layout import Layout


@st.composite
def layouts(draw):
    side = st.integers(1, 32) | st.sampled_from([99, 100, 255])
    grid = Grid(draw(side), draw(side))
    return Layout(grid, draw(st.sets(st.integers(0, grid.size - 1), max_size=40)))
