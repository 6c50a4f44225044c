"""The steps. The folders are the rulebook's chapters, and the files here serve all of them."""
