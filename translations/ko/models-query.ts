<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Columns</name>
    <message>
        <source>Status</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>생성 시각</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Aggregate type</source>
        <translation>대상 유형</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>시도 횟수</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>변경 시각</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>다음 시도</translation>
    </message>
    <message>
        <source>Processing since</source>
        <translation>처리 시작</translation>
    </message>
    <message>
        <source>Processed</source>
        <translation>완료 시각</translation>
    </message>
    <message>
        <source>Event id</source>
        <translation>작업 번호</translation>
    </message>
    <message>
        <source>Last error</source>
        <translation>마지막 오류</translation>
    </message>
    <message>
        <source>Delivery status</source>
        <translation>발송 상태</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>User id</source>
        <translation>사용자 ID</translation>
    </message>
    <message>
        <source>Event type</source>
        <translation>작업 유형</translation>
    </message>
    <message>
        <source>Notification type</source>
        <translation>알림 유형</translation>
    </message>
    <message>
        <source>Delivery error</source>
        <translation>발송 오류</translation>
    </message>
    <message>
        <source>Provider code</source>
        <translation>제공자 코드</translation>
    </message>
    <message>
        <source>Marked retryable</source>
        <translation>재시도 가능 표시</translation>
    </message>
    <message>
        <source>Delivery id</source>
        <translation>발송 번호</translation>
    </message>
    <message>
        <source>Notification id</source>
        <translation>알림 번호</translation>
    </message>
    <message>
        <source>Provider message id</source>
        <translation>제공자 메시지 ID</translation>
    </message>
    <message>
        <source>Failure reason</source>
        <translation>실패 사유</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>재처리 시각</translation>
    </message>
    <message>
        <source>By</source>
        <translation>처리자</translation>
    </message>
    <message>
        <source>Admin id</source>
        <translation>관리자 ID</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>재처리 사유</translation>
    </message>
    <message>
        <source>Failed at</source>
        <translation>실패 시각</translation>
    </message>
    <message>
        <source>Request id</source>
        <translation>요청 번호</translation>
    </message>
    <message>
        <source>Audit id</source>
        <translation>감사 로그 번호</translation>
    </message>
    <message>
        <source>Error before</source>
        <translation>재처리 전 오류</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>“%1” is not a status here. Use %2.</source>
        <translation>이 목록에 없는 상태입니다: “%1”. %2 중에서 고르세요.</translation>
    </message>
    <message>
        <source>“%1:” does not apply to this list.</source>
        <translation>“%1:” 필터는 이 목록에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The server knows users only by their numeric id, not by email address. Look the id up in the web admin.</source>
        <translation>서버는 이메일 주소가 아닌 숫자 ID로만 사용자를 찾습니다. 웹 관리자에서 사용자 ID를 확인하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a user id, which is a number.</source>
        <translation>사용자 ID는 숫자여야 합니다: “%1”</translation>
    </message>
    <message>
        <source>A filter can be at most %L1 characters long.</source>
        <translation>필터는 최대 %L1자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A filter can have at most %1 conditions.</source>
        <translation>필터 조건은 최대 %1개까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>종료 시각이 시작 시각보다 앞섭니다.</translation>
    </message>
    <message>
        <source>“%1:” needs a value.</source>
        <translation>“%1:” 뒤에 값을 입력하세요.</translation>
    </message>
    <message>
        <source>There is no filter “%1:”. To search for it as text, put it in quotes.</source>
        <translation>“%1:” 필터는 없습니다. 글자 그대로 찾으려면 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>따옴표가 닫히지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>TypedTime</name>
    <message>
        <source>“%1” is ambiguous. Write the full year first, as in 2026-08-10.</source>
        <translation>날짜가 모호합니다: “%1”. 2026-08-10처럼 네 자리 연도를 먼저 쓰세요.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as 2026-08-10 or 2026-08-10 14:30.</source>
        <translation>날짜가 아닙니다: “%1”. 2026-08-10 또는 2026-08-10 14:30처럼 쓰세요.</translation>
    </message>
    <message>
        <source>There is no such date or time as “%1”.</source>
        <translation>존재하지 않는 날짜 또는 시각입니다: “%1”</translation>
    </message>
    <message>
        <source>“%1” is not a length of time. Write it as 15m, 24h or 7d.</source>
        <translation>기간이 아닙니다: “%1”. 15m, 24h, 7d처럼 쓰세요.</translation>
    </message>
</context>
<context>
    <name>UserStory</name>
    <message>
        <source>%1: the mail provider accepted it at %2. If it has not arrived, the cause lies with the mailbox or the address.</source>
        <translation>%1: %2에 메일 제공자가 접수했습니다. 도착하지 않았다면 메일함이나 주소 문제입니다.</translation>
    </message>
    <message>
        <source>%1 of %2: not sent yet. The server is still trying.</source>
        <translation>%1 (%2): 아직 발송되지 않았습니다. 서버가 계속 시도하고 있습니다.</translation>
    </message>
    <message>
        <source>%1 of %2: sending failed. Its code or link may still be valid, so a prompt retry can help.</source>
        <translation>%1 (%2): 발송에 실패했습니다. 코드나 링크가 아직 유효할 수 있으니 바로 재처리하면 도움이 됩니다.</translation>
    </message>
    <message>
        <source>%1 of %2: sending failed, and it is too late for a retry. The user must request it again.</source>
        <translation>%1 (%2): 발송에 실패했고 재처리하기에는 늦었습니다. 사용자가 다시 요청해야 합니다.</translation>
    </message>
    <message>
        <source>%1 of %2: the request had expired by its turn, so nothing was sent. The user must request it again.</source>
        <translation>%1 (%2): 처리 전에 요청이 만료되어 발송되지 않았습니다. 사용자가 다시 요청해야 합니다.</translation>
    </message>
    <message>
        <source>%1 of %2: the event succeeded, but no successful delivery is recorded. It may or may not have been sent.</source>
        <translation>%1 (%2): 작업은 완료되었지만 발송 성공 기록이 없습니다. 발송 여부를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>No email is recorded for this user. Possible causes:
• The address that they typed is not the account&apos;s, which makes no event at all.
• The account is banned or withdrawn.
• The user id is wrong, or the request never reached the server.
• The email is still queued, or was sent and not recorded: recording is best effort.</source>
        <translation>이 사용자의 메일 기록이 없습니다. 가능한 원인:
• 입력한 주소가 계정의 주소와 다릅니다. 이때는 작업이 만들어지지 않습니다.
• 정지되었거나 탈퇴한 계정입니다.
• 사용자 ID가 틀렸거나 요청이 서버에 도달하지 않았습니다.
• 아직 대기 중이거나, 발송되었지만 기록이 빠졌습니다. 발송 기록은 누락될 수 있습니다.</translation>
    </message>
    <message>
        <source>We sent your email at %1, %2. Please check your spam folder. If it is not there or has expired, please request a new one.</source>
        <translation>요청하신 메일은 %1, %2에 발송되었습니다. 스팸 메일함을 확인해 주세요. 메일이 없거나 유효 시간이 지났다면 다시 요청해 주세요.</translation>
    </message>
    <message>
        <source>Your email has been delayed on our side. If it has not arrived in a few minutes, please request a new one. We are sorry for the wait.</source>
        <translation>저희 쪽 사정으로 메일 발송이 지연되고 있습니다. 몇 분 뒤에도 도착하지 않으면 다시 요청해 주세요. 기다리게 해 드려 죄송합니다.</translation>
    </message>
    <message>
        <source>We could not find a record of that email. Please check that you entered the address of your account, and request it again.</source>
        <translation>요청하신 메일의 발송 기록을 찾지 못했습니다. 가입하신 이메일 주소가 맞는지 확인하신 뒤 다시 요청해 주세요.</translation>
    </message>
    <message>
        <source>We could not confirm that your email was sent. Please check your spam folder, and request a new one if it is not there.</source>
        <translation>메일 발송 여부를 확인하지 못했습니다. 스팸 메일함을 확인해 보시고, 메일이 없다면 다시 요청해 주세요.</translation>
    </message>
    <message>
        <source>Your email could not be sent because of a problem on our side. Please request a new one. We are sorry for the trouble.</source>
        <translation>저희 쪽 문제로 메일이 발송되지 못했습니다. 번거로우시겠지만 다시 요청해 주세요. 불편을 드려 죄송합니다.</translation>
    </message>
    <message>
        <source>Please retry event %1 (%2, user %3) soon, before its code or link expires. It needs OUTBOX_RECOVERY.</source>
        <translation>작업 %1 (%2, 사용자 %3) 재처리를 부탁드립니다. 코드나 링크가 만료되기 전에 처리해야 하며 OUTBOX_RECOVERY 권한이 필요합니다.</translation>
    </message>
</context>
</TS>
