# Copy this to .github/workflows/, put your program in place of my-opt, and set
# REGIONFUZZ_URL as a repository variable.
# The runner is Debian 12, which regionfuzz's `dev` sets up.
name: regionfuzz
on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      REGIONFUZZ_URL: ${{ vars.REGIONFUZZ_URL }}
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
        with: {path: new}
      - name: Build regionfuzz and my-opt
        run: |
          git clone --depth 1 "$REGIONFUZZ_URL" /opt/regionfuzz
          /opt/regionfuzz/dev build regionfuzz
          echo /opt/regionfuzz/build/bin >>"$GITHUB_PATH"
          cmake -S new -B new/build -G Ninja && ninja -C new/build my-opt
      - if: github.event_name == 'pull_request'
        uses: actions/checkout@v4
        with: {path: old, ref: "${{ github.event.pull_request.base.sha }}"}
      - name: Compare the pull request with its base
        if: github.event_name == 'pull_request'
        run: |
          cmake -S old -B old/build -G Ninja && ninja -C old/build my-opt
          regionfuzz check --corpus new/test --time 5m --out out --junit out/junit.xml \
            --opt-tool new/build/bin/my-opt --against old/build/bin/my-opt
      - name: Restore the campaign
        if: github.event_name == 'schedule'
        uses: actions/cache/restore@v4
        with:
          path: out
          key: regionfuzz-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: regionfuzz-
      - name: Fuzz for the night
        if: github.event_name == 'schedule'
        run: |
          regionfuzz fuzz --corpus new/test --profile corpus --opt-tool new/build/bin/my-opt \
            --out out --time 2h --jobs "$(nproc)" --fail-on-new
      # A night with a new finding fails, and its work must be kept all the more.
      - name: Save the campaign
        if: always() && github.event_name == 'schedule'
        uses: actions/cache/save@v4
        with:
          path: out
          key: regionfuzz-${{ github.run_id }}-${{ github.run_attempt }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: findings
          path: |
            out/findings
            out/junit.xml
