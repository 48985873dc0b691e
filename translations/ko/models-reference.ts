<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Reference</name>
    <message>
        <source>Waiting for the worker&apos;s first attempt, normally for a few seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker has it now. After 5 minutes that counts as a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker will try again by itself. There is nothing to do yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The handler finished. That does not prove that a message was delivered. Deleted after 7 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five attempts failed. It stays so until an admin retries it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider accepted the message. It may still not have reached the person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A permanent failure. Sending it again would not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed fewer than five times. It is tried again only if its event is; some stay so for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed five times or more. Look at its event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s token is dead and was deleted. The user should open the app again. Ordinary noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase did not take the push. The provider code says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postmark refused the email. The provider code says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to Postmark failed. It may have accepted the email all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending failed for another reason. Read the failure reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event&apos;s data is broken, so a retry fails again. The user must request again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code or link had expired, so nothing was sent. The user must request again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: the app was removed, or its token has expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: the token or the message is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: overloaded for the moment. A later attempt can succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: an error on its side. A later attempt can succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: too many messages. Wait before retrying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: the token belongs to another project. Tell the backend team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebase: the Apple or web push credentials are invalid. Tell the backend team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postmark: the API token is wrong or missing. Tell the backend team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postmark: the request is invalid, often because of the address. Check it with the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postmark: the sender&apos;s signature is not registered. Tell the backend team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postmark: the account may not send, as when it is out of credits. Tell the backend team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postmark: the address is blocked after a bounce or a spam complaint. It must be reactivated there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read is sent once more after a token refresh. A retry is never sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read is tried a few times, with pauses. A retry is never sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent again at once. A retry is never sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account may not do this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the request names does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request conflicts with the current state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outbox status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery error code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP error code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
