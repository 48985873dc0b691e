<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>outbox::ListBrowser</name>
    <message>
        <source>Read all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up this user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the successful rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading successful rows from the server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Successful rows are missing. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %L1 successful rows, only the newest %L2 were searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Successful rows are included as of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all successful rows have been searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading every matching row…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every matching row on the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry all matching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %L1 selected…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this filter as a view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name. A view of the same name is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete view</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::ListNews</name>
    <message>
        <source>Showing the rows as of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows could not all be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live refresh is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading is paused, so what is shown is only a part. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading, newest first. What is shown is only a part so far. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account is not an admin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the %1 permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a SUPER_ADMIN for it. Deliveries, user lookup and the server&apos;s meters work without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to load the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows could not be loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrying needs the OUTBOX_RECOVERY permission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to retry.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::RelatedFacts</name>
    <message>
        <source>A delivery cannot be retried, and its status does not drive the outbox. Only its event can be retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry from this desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is recorded. That does not prove that nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::UserDialog</name>
    <message>
        <source>Events and deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy retry request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy reply for the customer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a user id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows could not be loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbox event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rows for this user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server deletes successful events after 7 days, and keeps their deliveries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From deliveries alone: outbox events need the OUTBOX_RECOVERY permission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the newest rows were read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
