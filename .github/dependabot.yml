version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    groups:
      compatible:
        update-types: [minor, patch]
    ignore:
      # Pinned together with the source and the docs. The "Newest Codex" workflow watches it.
      - dependency-name: "@openai/codex"
      # Its major is that of Node.
      - { dependency-name: "@types/node", update-types: ["version-update:semver-major"] }
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/prepare]
    schedule: { interval: weekly }
