<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AffectedUsersDialog</name>
    <message>
        <source>Affected users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last failed request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got a later one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users still without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All affected users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still without: %L1 · Got a later message of the same kind: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for later deliveries…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::FailuresPage</name>
    <message>
        <source>Causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry group…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affected users…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbox events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every group on this tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %L1 · Causes: %L2 · Set aside on this desktop: %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Works again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a cause to see its details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back: it has grown unusually</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside on this desktop only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No success since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still in time: %L1 of %L2. The minutes left are those of the newest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this code means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since you looked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affected users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write why. The note stays on this desktop: the server cannot dismiss anything, so the group still counts as failed. It comes back if it grows unusually.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of failure</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
