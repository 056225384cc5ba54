name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # The oldest Node that package.json allows, and a current one.
        node: ["20.19", "24"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install packages
        run: node scripts/install.mjs
      # Without CHROMIUM_PATH the tests would take the runner's own Chromium, which changes with its image.
      - name: Install the Chromium that Playwright pins
        run: |
          npx playwright install --with-deps --no-shell chromium
          echo "CHROMIUM_PATH=$(node -p 'require("playwright").chromium.executablePath()')" >> "$GITHUB_ENV"
      # Ubuntu's AppArmor keeps user namespaces from a program with no profile, and the sandbox needs them.
      - name: Let Chromium start its sandbox
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      # It also fetches Firefox ESR, which the runner lacks.
      - run: .ci/run
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-node-${{ matrix.node }}
          path: test-results
          if-no-files-found: ignore
          retention-days: 7
