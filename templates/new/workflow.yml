# Checks the set on each push and pull request, and publishes its gallery from the default branch.
# In the repository's settings, under Pages, set the source to "GitHub Actions".
name: Cardwright

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

env:
  # Where pip finds Cardwright: the address of a git repository (git+https://...) or of a wheel, or the
  # path of a wheel in this repository. Set the repository variable, or write it between the quotes.
  CARDWRIGHT_SOURCE: ${{ vars.CARDWRIGHT_SOURCE || '' }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Cardwright
        run: pip install "${CARDWRIGHT_SOURCE:?is not set; see the top of this workflow}"
      - run: cardwright check --format github
      - run: cardwright test
      - run: cardwright build -o site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
