# Copy this to .github/workflows/, and set REGIONFUZZ_URL as a repository
# variable. The runner is Debian 12, which regionfuzz's `dev` sets up.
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
      # Or your own pass: --load-pass-plugin build/my.so --pass-pipeline my-pass
      SUBJECT: --subject=mlir/canonicalize
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - name: Build regionfuzz
        run: |
          git clone --depth 1 "$REGIONFUZZ_URL" /opt/regionfuzz
          /opt/regionfuzz/dev build regionfuzz
          echo /opt/regionfuzz/build/bin >>"$GITHUB_PATH"
      - name: Check the pull request
        if: github.event_name == 'pull_request'
        shell: bash
        run: |
          read -ra subject <<<"$SUBJECT"
          regionfuzz check "${subject[@]}" --cases 20000 --out out --junit out/junit.xml
      - name: Restore the campaign
        if: github.event_name == 'schedule'
        uses: actions/cache/restore@v4
        with:
          path: out
          key: regionfuzz-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: regionfuzz-
      - name: Fuzz for the night
        if: github.event_name == 'schedule'
        shell: bash
        run: |
          read -ra subject <<<"$SUBJECT"
          regionfuzz fuzz "${subject[@]}" --out out --time 2h --jobs "$(nproc)" --fail-on-new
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
          path: out/findings
