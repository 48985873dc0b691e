<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>outbox::OverviewPage</name>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age of the oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsuccessful deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an incident of this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded (the server keeps 7 days)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No failures in this period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No delivery errors in this period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hourly totals are recorded for this period. They are counted while the console runs, for the last 7 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples yet. The meters are read every 15 seconds while the console runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events by status, now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker activity, per sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server&apos;s own counts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
