<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>outbox::HeaderBar</name>
    <message>
        <source>Not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: made-up data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up a user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts work only while the console is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::MainWindow</name>
    <message>
        <source>The recovery run has paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recovery run has sent its last event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recovery run is under way. It will stop here, and stay paused until someone resumes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open incident file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident file (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts and filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out here, but the server could not be told. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::WelcomeView</name>
    <message>
        <source>Servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out what failed and why, and retry it safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No servers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add your Pingdom server, or try the demo: a week of made-up failures on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit or check…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget this server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This removes the local copy of the server&apos;s rows. The journal, notes, incidents and failure history stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget this server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local copy was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deletes the profile “%1”. What is stored about its server stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared PC: read only, and store nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::WorkspaceView</name>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User lookup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sign-in was replaced, probably by a login to the web admin. Work goes on until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in has ended. What is on screen stays, but is no longer refreshed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keychain is available, so the sign-in is kept in memory only. The next start will ask for the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The result of %Ln retry request(s) is unknown. Nothing is sent again; the console is watching the audit log.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A recovery run is paused. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recovery run is under way. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
