(println "# Clojure" (clojure-version))
(doseq [seed [0 42 -7 2147483647 -2147483648 1099511627777]]
  ;; `shuffle` is this call, but takes no generator.
  (let [order (java.util.ArrayList. (range 12))]
    (java.util.Collections/shuffle order (java.util.Random. seed))
    (apply println "specification" seed "order" order)))
