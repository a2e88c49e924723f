# Keeps the include paths and targets of earlier releases working. Wuzi's own code uses none of this.

set(forwarders ${PROJECT_BINARY_DIR}/forwarders)
target_include_directories(wuzi_options INTERFACE ${forwarders})

# wuzi_forward(OLD_FOLDER NEW_FOLDER header...) writes, at each header's old path, one that includes the new.
function(wuzi_forward old new)
    foreach(header IN LISTS ARGN)
        if(NOT EXISTS ${PROJECT_SOURCE_DIR}/${new}/${header})
            message(FATAL_ERROR "${old}/${header} is forwarded to ${new}, which does not have it")
        endif()
        file(CONFIGURE OUTPUT ${forwarders}/${old}/${header} CONTENT "#include \"${new}/${header}\"\n")
    endforeach()
endfunction()

wuzi_forward(core/document core/support background_job.h)
wuzi_forward(core/game core/play adviser.h autosave.h autosave_slot.h commentary.h computer_player.h
    computer_settings.h game_clock.h opening_judge.h player.h seating.h table.h thinker.h)
wuzi_forward(core/game core/support line_reader.h)
wuzi_forward(core/game core/text language.h renju_opening.h time_control.h typed_position.h wording.h)
wuzi_forward(core/record core/record/formats alternating.h encodings.h format_functions.h reader.h sgf.h
    sgf_scanner.h sgf_values.h text_lines.h)
wuzi_forward(core/study core/practice exercise.h exercise_wording.h lessons.h practice.h puzzle.h
    puzzle_judge.h puzzle_miner.h puzzle_progress.h)
wuzi_forward(core/study core/preparation analyser.h)
wuzi_forward(ui/dialogs ui/place/widgets game_list_dialog.h)
wuzi_forward(ui/dialogs ui/play/widgets host_dialog.h join_dialog.h match_dialog.h)
wuzi_forward(ui/panels ui/analyse/widgets analysis_panel.h review_graph.h review_panel.h)
wuzi_forward(ui/panels ui/kit clear_style.h)
wuzi_forward(ui/panels ui/place/widgets move_list.h variation_tree.h)
wuzi_forward(ui/panels ui/practice practice_page.h)
wuzi_forward(ui/window ui/play match_mode.h)

# These two names cover all that their folders held in 0.1.
add_library(wuzi_game INTERFACE)
target_link_libraries(wuzi_game INTERFACE wuzi_play)
add_library(wuzi_study INTERFACE)
target_link_libraries(wuzi_study INTERFACE wuzi_practice wuzi_preparation)
