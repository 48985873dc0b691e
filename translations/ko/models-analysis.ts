<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Cause</name>
    <message>
        <source>No error recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (provider code %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartData</name>
    <message>
        <source>%L1 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>a date format</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FailureGroup</name>
    <message>
        <source>No success of this kind has been seen since the last failure. The cause may still be there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message of this kind was delivered at %1, after the last failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event of this type succeeded at %1, after the last failure.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handover</name>
    <message>
        <source>and %L1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2: %3 (last %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event %1, request %2, sent %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries only: this account may not read outbox events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: the first load has not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handover: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside on this desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries with an unknown result (do not send again)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PeriodFigures</name>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures per 100 events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
