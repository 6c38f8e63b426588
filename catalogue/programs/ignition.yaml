programs:
  ignition:
    stage: boot
    sort: installer
    issues: coreos/ignition
    called: '^ignition'
    milestones:
      fetched:
        shows: over
        says: Ignition fetched its config
        any: 'GET result: OK'
        fires: '[   90.123456] ignition[700]: GET result: OK'
    lines:
      keywords: '(?i)ignition'
