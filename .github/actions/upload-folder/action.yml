name: Upload a folder
description: Uploads a folder as NAME.tar, which keeps hidden files and is faster than many small ones.
inputs:
  name:
    description: The name of the artifact.
    required: true
  folder:
    description: The folder to pack.
    required: true
runs:
  using: composite
  steps:
    - run: tar -cf "$RUNNER_TEMP/$NAME.tar" -C "$FOLDER" .
      shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.folder }}
    - uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.name }}
        path: ${{ runner.temp }}/${{ inputs.name }}.tar
        retention-days: 3
