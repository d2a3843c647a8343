#include "ui/project/project_replay.h"

#include "core/base/tr.h"
#include "ui/editor/editor_tabs.h"
#include "ui/project/code_desk.h"
#include "ui/project/input_form.h"

namespace warpdesk {

ReplayPanel* makeProjectReplay(Workspace& workspace, const Project& project, CodeDesk& desk, const WorkResult& latest)
{
    auto* replay = new ReplayPanel(workspace, [&](const ReplayChoice& choice) {
        if (!desk.editors()->saveAll())
            throw InputError(Tr::tr("A file could not be saved, so nothing was recorded."));
        ReplayRequest request
            = workspace.requestForReplay(project, desk.inputForm()->input(), choice, latest.profile.type);
        request.builds << EarlierBuild::of(latest);
        return request;
    });
    QObject::connect(desk.editors(), &EditorTabs::savedStateChanged, replay, [replay, &desk] {
        if (desk.editors()->hasUnsavedWork())
            replay->invalidate();
    });
    QObject::connect(desk.inputForm(), &InputForm::changed, replay, &ReplayPanel::invalidate);
    QObject::connect(&desk, &CodeDesk::replayRequested, replay,
        [replay, &latest](const Finding& problem) { replay->showChoice(choiceToShow(problem, latest)); });
    return replay;
}

} // namespace warpdesk
