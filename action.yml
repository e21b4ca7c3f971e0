name: mazo
description: Checks packs of trivia questions, marks each finding's cell, and says what changed in their workbooks.
branding:
  icon: layers
  color: yellow
inputs:
  packs:
    description: Packs, folders of packs or spreadsheets, one to a line. By default, the repository if it is a pack, or else content/.
    default: ""
  strict:
    description: Whether warnings count as errors.
    default: "false"
  locked:
    description: Whether a missing or stale pack.lock is an error.
    default: "false"
  artifact:
    description: The name under which the annotated workbook and the changes are uploaded.
    default: mazo-findings
runs:
  using: composite
  # Inputs reach a script only through its environment, where no shell reads them as code.
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false # its key must be a file of the workspace, and an action lies outside that
    - id: install
      shell: bash
      run: |
        go build -C "$GITHUB_ACTION_PATH" -o "$RUNNER_TEMP/mazo-bin/" ./cmd/mazo
        echo "$RUNNER_TEMP/mazo-bin" >>"$GITHUB_PATH"
    - id: validate
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/tools/action/validate.sh"
      env:
        PACKS: ${{ inputs.packs }}
        STRICT: ${{ inputs.strict }}
        LOCKED: ${{ inputs.locked }}
        RESULTS: ${{ runner.temp }}/mazo-results
    - id: changes
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/tools/action/changes.sh"
      env:
        PACKS: ${{ inputs.packs }}
        BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        RESULTS: ${{ runner.temp }}/mazo-results
    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/mazo-results
        if-no-files-found: ignore
        overwrite: true
