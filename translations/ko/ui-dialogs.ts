<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Help</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search codes and meanings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a page; 1 to 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search; Enter then goes to the first row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up a user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry the selected events or group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry all that match the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected rows, masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present the incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an incident file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next control or link; Space presses a button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every word, anywhere in a row or its labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these values. Also type:, aggregate:, user:, channel:, notification:, code: and id:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves rows out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created in that time. Also from: and to: with a date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts and filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 only. It comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::ProfileDialog</name>
    <message>
        <source>Optional; the host&apos;s name if empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional; for a company&apos;s own CA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Username</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check changes no data. It reports on the connection, TLS, sign-in, permissions and clock, and on replies that are not as expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a production server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection check</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::SignInDialog</name>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Username</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server allows one sign-in for each account, so this signs the account out of the web admin. The password is never stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the username and the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
