<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Columns</name>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggregate type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processing since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notification type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked retryable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notification id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider message id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admin id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>“%1” is not a status here. Use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1:” does not apply to this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server knows users only by their numeric id, not by email address. Look the id up in the web admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a user id, which is a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter can be at most %L1 characters long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter can have at most %1 conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1:” needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no filter “%1:”. To search for it as text, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TypedTime</name>
    <message>
        <source>“%1” is ambiguous. Write the full year first, as in 2026-08-10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as 2026-08-10 or 2026-08-10 14:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such date or time as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a length of time. Write it as 15m, 24h or 7d.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UserStory</name>
    <message>
        <source>%1: the mail provider accepted it at %2. If it has not arrived, the cause lies with the mailbox or the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: not sent yet. The server is still trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: sending failed. Its code or link may still be valid, so a prompt retry can help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: sending failed, and it is too late for a retry. The user must request it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: the request had expired by its turn, so nothing was sent. The user must request it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: the event succeeded, but no successful delivery is recorded. It may or may not have been sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No email is recorded for this user. Possible causes:
• The address that they typed is not the account&apos;s, which makes no event at all.
• The account is banned or withdrawn.
• The user id is wrong, or the request never reached the server.
• The email is still queued, or was sent and not recorded: recording is best effort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We sent your email at %1, %2. Please check your spam folder. If it is not there or has expired, please request a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your email has been delayed on our side. If it has not arrived in a few minutes, please request a new one. We are sorry for the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We could not find a record of that email. Please check that you entered the address of your account, and request it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We could not confirm that your email was sent. Please check your spam folder, and request a new one if it is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your email could not be sent because of a problem on our side. Please request a new one. We are sorry for the trouble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please retry event %1 (%2, user %3) soon, before its code or link expires. It needs OUTBOX_RECOVERY.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
