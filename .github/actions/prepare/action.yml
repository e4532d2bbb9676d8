name: Prepare
description: Installs Node and allows the user namespaces that Codex's sandbox and the offline tests need.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 26
    - run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0 kernel.unprivileged_userns_clone=1
      shell: bash
