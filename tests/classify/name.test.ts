import { expect, it } from 'vitest';
import { assess, describeVerdicts } from './tools.ts';

describeVerdicts(
  'any casing and word order',
  `
  destructive delete_hive
  destructive deleteHive
  destructive DeleteHive
  destructive delete-hive
  destructive apiary.hives.delete
  destructive DELETE_hives_id
  destructive deletehive
  destructive apiary_v2_hive_delete
  destructive reading_list_delete
  read        apiary_list_hives
  read        get_delete_protection
  write       hive_update
  execute     re-deploy
  write       autosave_draft
  write       unmerge_cells
  `,
);

describeVerdicts(
  'whole words only',
  `
  read        list_presets
  read        get_dropdown
  read        get_payload
  read        list_deleted_hives
  read        list_running_jobs
  `,
);

describeVerdicts(
  'the object chooses the meaning',
  `
  read        run_report
  execute     run_script
  financial   create_refund
  write       create_coupon
  write       create_draft_order
  write       create_work_order
  financial   cancel_order
  execute     cancel_job
  write       cancel_meeting
  financial   send_usdc
  write       send_message
  execute     send_keys
  write       remove_label
  destructive remove_file
  write       start_timer
  execute     start_container
  execute     queue_build
  execute     postgres_query
  read        metrics_query
  execute     send_request
  write       send_friend_request
  financial   create_transfer
  write       create_file_transfer
  execute     forward_port
  write       forward_email
  destructive request_account_erasure
  read        goto_definition
  `,
);

describeVerdicts(
  'every verb counts',
  `
  write       get_or_create_hive
  destructive find_and_purge_strays
  execute     lint_and_test | Lints and tests the project.
  `,
);

describeVerdicts(
  'a word that could be a verb is a noun',
  `
  read        order_book
  read        getHiveByNameAndType
  read        count_by_type
  execute     deploy_docs
  read        deploy_status
  read        refund_history
  read        buy_signals
  read        quote_sell | Get the price that a sale would fetch.
  read        can_delete | Check whether the keeper may do it.
  read        stop_times | List the stop times of a bus.
  destructive quote_delete | Removes a saved quote.
  destructive clear_history
  `,
);

describeVerdicts(
  'a verb and its particle',
  `
  write       check_in
  execute     shut_down
  read        check_stock
  `,
);

describeVerdicts(
  'no verb',
  `
  execute     python_repl
  read        honey_stats
  unknown     zorp
  `,
);

it('cites the verb and the word that chose its meaning', () => {
  expect(assess('create_refund').assessment.evidence[0]).toEqual({
    rule: 'name-verb',
    source: 'name',
    category: 'financial',
    weight: 3,
    terms: ['create', 'refund'],
  });
});
