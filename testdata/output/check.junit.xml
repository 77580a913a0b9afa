<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="tfsettle" tests="2" failures="2" errors="0">
  <testsuite name="tfsettle" tests="2" failures="2" errors="0">
    <testcase name="rke/ingress-defaults rke_cluster.edge ingress" classname="main.tf" file="main.tf" line="15">
      <failure type="warning" message="RKE fills in http_port, https_port and network_mode, and every plan then tries to remove them. Set them explicitly.">main.tf:15:3: RKE fills in http_port, https_port and network_mode, and every plan then tries to remove them. Set them explicitly.&#xA;fix: Set http_port, https_port and network_mode&#xA;help: tfsettle rules rke/ingress-defaults</failure>
    </testcase>
    <testcase name="core/impure-function-in-argument aws_s3_bucket.this tags" classname="modules/bucket/main.tf" file="modules/bucket/main.tf" line="6">
      <failure type="warning" message="tags[&#34;Created&#34;] takes a new value from timestamp() in every plan, so each one shows a change to it. Keep the first value with ignore_changes, or use time_static.">modules/bucket/main.tf:6:3: tags[&#34;Created&#34;] takes a new value from timestamp() in every plan, so each one shows a change to it. Keep the first value with ignore_changes, or use time_static.&#xA;main.tf:11: passed to module.assets as tags&#xA;main.tf:2: through local.tags&#xA;main.tf:4: timestamp() is called here&#xA;unsafe fix: Ignore changes to tags[&#34;Created&#34;] (the first value stays, and later edits to it are no longer applied)&#xA;unsafe fix: Replace timestamp() with time_static (needs init; the value changes once more and then stays, for every use of it)&#xA;help: tfsettle rules core/impure-function-in-argument</failure>
    </testcase>
  </testsuite>
</testsuites>
