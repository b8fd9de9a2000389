;;; Goes to the first underline, takes the first fix and saves.  -*- lexical-binding: t -*-

(defun wait-for (what condition)
  (let ((deadline (+ (float-time) 120)))
    (while (not (funcall condition))
      (when (> (float-time) deadline) (error "Never saw %s" what))
      (accept-process-output nil 0.1))))

;; Batch mode has no command loop and no display, which would do these two.
(run-hooks 'post-command-hook)
(wait-for "the server" #'eglot-managed-p)
(flymake-start)

(wait-for "an underline" #'flymake-diagnostics)
(let* ((found (car (flymake-diagnostics)))
       (start (flymake-diagnostic-beg found))
       (end (flymake-diagnostic-end found)))
  (message "underlined %s as %s" (buffer-substring-no-properties start end) (flymake-diagnostic-type found))
  (eglot-execute (eglot-current-server) (car (eglot-code-actions start end))))
(save-buffer)
(eglot-shutdown (eglot-current-server))
