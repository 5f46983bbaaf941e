name: Install Rust
description: One version for every workflow, since another compiler makes a site of another size.

runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
      run: |
        rustup toolchain install "$VERSION" --profile minimal --component clippy,rustfmt --no-self-update
        rustup default "$VERSION"
