<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>outbox::WorkspaceView</name>
    <message numerus="yes">
        <source>The result of %Ln retry request(s) is unknown. Nothing is sent again; the console is watching the audit log.</source>
        <translation>
            <numerusform>The result of %Ln retry request is unknown. Nothing is sent again; the console is watching the audit log.</numerusform>
            <numerusform>The result of %Ln retry requests is unknown. Nothing is sent again; the console is watching the audit log.</numerusform>
        </translation>
    </message>
</context>
</TS>
