<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.outboxconsole.OutboxConsole</id>
  <name>Outbox Console</name>
  <summary>Find, explain and safely retry failed outbox events</summary>
  <summary xml:lang="ko">실패한 처리 작업을 찾아 원인을 확인하고 안전하게 재처리합니다</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>A console for Pingdom's support staff. It groups failed emails, pushes and file deletions by cause, retries them with an audited reason and never twice, and writes the incident report.</p>
    <p xml:lang="ko">Pingdom 고객 지원 담당자를 위한 콘솔입니다. 실패한 메일, 푸시, 파일 삭제를 원인별로 묶고, 사유를 남겨 중복 없이 재처리하며, 장애 보고서를 작성합니다.</p>
  </description>
  <launchable type="desktop-id">outbox-console.desktop</launchable>
  <provides>
    <binary>outbox-console</binary>
    <mediatype>application/x-outbox-incident</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
