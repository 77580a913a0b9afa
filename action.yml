name: tfsettle
description: Find the causes of perpetual diffs in Terraform and OpenTofu, and show them on the pull request.

inputs:
  paths:
    description: The directories or files to check, one to a line.
    default: .
  fail-on:
    description: The lowest severity that fails the job (error, warning, info or never).
    default: warning
  args:
    description: More flags for tfsettle check, separated by white space.
    default: ""
  sarif-file:
    description: Also write a SARIF log to this file.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    # Building from the action's own source keeps the program at the version that the workflow pins.
    - name: Build tfsettle
      shell: bash
      env:
        CGO_ENABLED: "0"
        REF: ${{ github.action_ref }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        go build -trimpath -ldflags "-X github.com/tfsettle/tfsettle/internal/cli.version=$REF" -o "$RUNNER_TEMP/tfsettle/" ./cmd/tfsettle

    # Inputs come in through the environment, so the shell never reads them as code.
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        ARGS: ${{ inputs.args }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        set -f
        # shellcheck disable=SC2206 # splitting is meant
        words=(--fail-on "$FAIL_ON" $ARGS --)
        while IFS= read -r path; do
          if [ -n "$path" ]; then words+=("$path"); fi
        done <<<"$PATHS"
        if [ -n "$SARIF_FILE" ]; then
          # The run below gives the verdict.
          "$RUNNER_TEMP/tfsettle/tfsettle" check --format sarif "${words[@]}" >"$SARIF_FILE" 2>/dev/null || true
        fi
        "$RUNNER_TEMP/tfsettle/tfsettle" check --format github "${words[@]}"
