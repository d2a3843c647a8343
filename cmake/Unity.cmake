# Compiles a target's sources in batches, since most of a file's time goes on the templates that all of them use.
# A batch stays within one folder, so a file-local name has to be unique only there.
function(warpdesk_unity_build target)
    set(largest_batch 12) # so that one edit does not recompile too much
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        math(EXPR count_${folder} "${count_${folder}} + 1")
        math(EXPR batch "(${count_${folder}} - 1) / ${largest_batch}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder}_${batch})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
