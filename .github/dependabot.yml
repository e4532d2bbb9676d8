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
      # Their next majors drop Node 20.
      - { dependency-name: vitest, update-types: ["version-update:semver-major"] }
      - { dependency-name: graphql, update-types: ["version-update:semver-major"] }
      - { dependency-name: "@types/node", update-types: ["version-update:semver-major"] }
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/prepare]
    schedule: { interval: weekly }
