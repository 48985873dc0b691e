<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>outbox::WorkspaceView</name>
    <message numerus="yes">
        <source>The result of %Ln retry request(s) is unknown. Nothing is sent again; the console is watching the audit log.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
</TS>
